import { cells, findings, foesFor, ordersNeeded } from "../lab/work.ts";

export const JOBS = { labFindings: findings, labCells: cells, labFoes: foesFor, labOrders: ordersNeeded };
