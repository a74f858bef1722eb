import { fieldsPage } from "./fields-page.ts";
import { settingsPage } from "./settings-page.ts";

/** The generated pages of the manual, by path. */
export const referencePages = () =>
  new Map([
    ["docs/settings.md", settingsPage()],
    ["docs/fields.md", fieldsPage()],
  ]);
