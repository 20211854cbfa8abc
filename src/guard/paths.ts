import { LEGACY_VAULT } from "../store/layout.ts";
import { type GuardedProject, privatePathsOf } from "./projects.ts";

/** Private at any depth. */
export const PRIVATE_FOLDERS = [".dongwo", `${LEGACY_VAULT}/memory`];

/** Some disks take these spellings for one name. */
export const foldPath = (path: string): string => path.normalize("NFC").toLowerCase();

/** The test gives the private file or folder that a path is in, as the path spells it. */
export function privatePlaceTest(projects: GuardedProject[]): (path: string) => string | undefined {
  const enclose = (path: string): string => `/${foldPath(path)}/`;
  const [fromTop, anywhere] = [privatePathsOf(projects).map(enclose), PRIVATE_FOLDERS.map(enclose)];
  return (path) => {
    const folded = enclose(path);
    const folder = anywhere.find((name) => folded.includes(name));
    const place = folder
      ? folded.slice(0, folded.indexOf(folder) + folder.length)
      : fromTop.find((name) => folded.startsWith(name));
    return place && path.split("/", place.split("/").length - 2).join("/");
  };
}
