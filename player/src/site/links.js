// The addresses of the site's pages, as its host wants them.

import { siteRoot, site } from "../site.js";

/**
 * A page's full address.
 * @param {string} page Its path without `.html`, such as `pipes/daily/index`.
 */
export const link = (page) => siteRoot + (site.ending ? page + site.ending : page.replace(/\/index$/, "/"));
