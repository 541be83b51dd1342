import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

/** A user with no pointer. */
async function typist() {
  const user = await visit({ locale: "fr-FR" });
  const { keyboard } = user.page;
  const focused = () =>
    user.page.evaluate(() => {
      const { labels, ariaLabel, textContent, tagName } = document.activeElement;
      return tagName === "BODY" ? "" : (labels?.[0]?.textContent ?? ariaLabel ?? textContent).trim();
    });
  async function reach(name) {
    await user.page.getByText(name).or(user.page.getByLabel(name)).first().waitFor({ state: "attached" });
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      expect(tabs, `Tab never reaches ${name}`).toBeLessThan(80);
      await keyboard.press("Tab");
    }
  }
  return {
    ...user,
    keyboard,
    reach,
    press: (name) => reach(name).then(() => keyboard.press("Enter")),
    isOn: (name) => expect.poll(focused).toMatch(name),
    dice: (keys) =>
      user.page
        .locator(".keypad")
        .waitFor()
        .then(() => keyboard.type(keys)),
  };
}

test("an adventure is played by keyboard alone, and the focus follows the action", async () => {
  const reader = await typist();
  await reader.press(/^Nouvelle aventure$/);
  await reader.press(/^Vrais dés$/);
  await reader.press(/^Tirer un héros$/);
  await reader.dice("3244435");
  await reader.sees("HABILETÉ 9/9 ENDURANCE 30/30 CHANCE 10/10");

  await reader.press(/^Tenter sa Chance/);
  await reader.dice("65");
  await reader.sees("Malchanceux", ".dock");
  await reader.isOn(/^Tenter sa Chance/);

  await reader.press(/^Combat$/i);
  await reader.reach(/^HABILETÉ$/);
  await reader.keyboard.type("8\n4\n");
  await reader.isOn("Attaquer l’adversaire");
  await reader.keyboard.press("Enter");
  await reader.dice("11663");
  await reader.sees("1/4");
  await reader.isOn("Attaquer l’adversaire");
});

test("a d20 is typed in one or two keys", async () => {
  const user = await typist();
  await user.press(/^Nouvelle aventure$/);
  await user.press(/^Vrais dés$/);
  await user.press(/^Journal$/i);
  await user.press(/^Jet libre$/);
  await user.reach(/^N’importe quels dés/);
  await user.keyboard.press("ControlOrMeta+A");
  await user.keyboard.type("4d20\n");
  await user.dice("7201\n13");
  await user.sees(`Total : ${7 + 20 + 1 + 13}`);
});
