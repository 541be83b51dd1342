import { config } from "zod";

// Otherwise zod probes `eval`, which the app's content security policy forbids and reports.
config({ jitless: true });
