import { baseCurves } from "../../questions/base-curves.ts";
import { cells, findings, foesFor, ordersNeeded } from "../lab/work.ts";

export const JOBS = { baseCurves, labFindings: findings, labCells: cells, labFoes: foesFor, labOrders: ordersNeeded };
