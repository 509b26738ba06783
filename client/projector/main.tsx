import { render } from "preact";

import { App } from "./app";
import { takeToken } from "./token";

render(<App token={takeToken()} />, document.body);
// Another link, pasted into the same tab, changes only the fragment.
addEventListener("hashchange", () => location.reload());
