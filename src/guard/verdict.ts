// The last word that the engine prints for the shell script.
export const CLEAR = "dongwo-guard:clear";
export const REFUSED = "dongwo-guard:refused";
