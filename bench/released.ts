import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The release of format 1, built from this clone's history. */
export const RELEASE = "366c629";
const FOLDER = `build/${RELEASE}`;

/** All that these of its modules export. */
export async function fromRelease<Exports>(files: readonly string[]): Promise<Exports> {
  if (!existsSync(`${FOLDER}/dist`)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`git archive ${RELEASE} src package.json tsconfig.json | tar -x -C ${FOLDER}`);
    execSync(`npx tsc -p ${FOLDER} --noCheck`);
  }
  const urls = files.map((file) => pathToFileURL(resolve(FOLDER, "dist", `${file}.js`)).href);
  return Object.assign({}, ...(await Promise.all(urls.map((url) => import(url)))));
}
