import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import type { Host } from "./host.ts";

export const HOSTS: Host[] = [claude, codex];
