// The built page. These share one Chromium and one Firefox, so they are one program.

import "./page/playing.mjs";
import "./page/following.mjs";
import "./page/layout.mjs";
import "./page/keeping.mjs";
import "./page/links.mjs";
import "./page/sizes.mjs";
import "./page/entering.mjs";
import "./page/pictures.mjs";
