// Built as `pool-scope.js`, a classic script: unlike a module, it loads from a host without CORS.

import { definePoolScope } from "./embed/element";

definePoolScope(new URL("index.html", (document.currentScript as HTMLScriptElement).src));
