import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

// A static host under a path, as GitHub Pages is, and with a name, as a QR code needs.
const files = sirv("dist/web", { dev: true });
const host = createServer((request, response) => {
  if (!request.url.startsWith("/fork/")) return response.writeHead(404).end();
  request.url = request.url.slice("/fork".length);
  return files(request, response);
});
await once(host.listen(0, "127.0.0.1"), "listening");
afterAll(() => void host.close());
const url = `http://club.localhost:${host.address().port}/fork/`;

const linkOf = ({ page }) => page.getByRole("textbox", { name: "Link, with everything in it" }).inputValue();
const codesOf = ({ page }) => page.getByRole("img", { name: "QR code of the link" }).count();

function withShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.shared = [file.name, await file.text()];
  };
}

test("a game goes by link and by share sheet, and is added only once it is accepted", async () => {
  const sender = await visit({ url, before: withShareSheet });
  await sender.uploads("road.json", readFileSync("examples/road.json"));
  await sender.tap(/^Manage/);
  await sender.tap("Send");
  const link = await linkOf(sender);
  await sender.checksScreen();
  const sent = String(await sender.downloads("Download the file"));
  await sender.tap("Share the file");
  await expect.poll(() => sender.page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/\.txt$/), sent]);

  const friend = await visit({ url: link.slice(0, -20) });
  await friend.sees("cut short");
  await friend.page.goto(link);
  await friend.tap("No, thank you");
  await friend.sees("New adventure");
  expect(await friend.page.getByRole("button", { name: /^Manage/ }).count()).toBe(0);
  await friend.page.goto(link);
  await friend.tap("Open it");
  await friend.tap(/^Manage/);
  await friend.tap("Send");
  await friend.sees("no share sheet");
  expect(JSON.parse(await friend.downloads("Download the file")).entries).toEqual(JSON.parse(sent).entries);
});

test("a roster goes by QR code, and is previewed before it is kept", async () => {
  const sender = await visit({ url });
  await sender.uploads("squad.csv", "Name,War,Gymnastics,Instinct\nZoé,1,2,3");
  await sender.tap("Keep this roster");
  await sender.tap(/^squad/);
  await sender.tap("Send");
  const friend = await visit({ url: await linkOf(sender) });
  expect(await codesOf(sender)).toBe(1);
  await friend.sees("squad.csv");
  await friend.checksScreen();
  await friend.tap("Open it");
  await friend.sees("Zoé");
  await friend.tap("Keep this roster");
  await friend.sees(/squad Firefight/i);
});

test("a scenario too large for a code goes by link, and starts a game", async () => {
  const sender = await visit({ url });
  await sender.uploads("prison.yaml", readFileSync("scenarios/prison-break.yaml"));
  await sender.sees("Send the scenario");
  await sender.tap("Send the scenario");
  await sender.sees("No QR code: it is too large");
  const sent = String(await sender.downloads("Download the file"));
  const friend = await visit({ url: await linkOf(sender) });
  await friend.tap("Open it");
  expect(String(await friend.downloads("Export the scenario"))).toBe(sent);
});

test("a lab question goes as its link, or as a file that Home opens", async () => {
  const sender = await visit();
  await sender.page.goto(`${sender.page.url()}#/lab/dice?expression=3d6`);
  await sender.tap("Send");
  expect(await linkOf(sender)).toBe(sender.page.url());
  await sender.sees("only this computer can reach");
  const friend = await visit({ url });
  await friend.uploads("dice.txt", await sender.downloads("Download the file"));
  await friend.page.waitForURL(`${url}#/lab/dice?expression=3d6`);
});

test("the installed app opens a file that the system hands it", async () => {
  const { file_handlers } = JSON.parse(readFileSync("dist/web/manifest.webmanifest", "utf8"));
  expect(Object.values(file_handlers[0].accept).flat()).toEqual([".json", ".yaml", ".yml", ".csv"]);
  const before = () =>
    Object.defineProperty(window, "launchQueue", {
      value: { setConsumer: (launch) => Object.assign(window, { launch }) },
    });
  const user = await visit({ url, before });
  await user.page.evaluate(
    (text) => window.launch({ files: [{ getFile: async () => new File([text], "pump.yaml") }] }),
    readFileSync("scenarios/pump-house.yaml", "utf8"),
  );
  await user.sees("pump.yaml");
  await user.tap("Open it");
  await user.page.waitForURL(/#\/game\//);
  await user.sees(/pump/i);
});
