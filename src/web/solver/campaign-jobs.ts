import { adviceOn, dangerAround, stakesOf } from "../../games/campaign/index.ts";

export const JOBS = { dangerAround, adviceOn, stakesOf };
