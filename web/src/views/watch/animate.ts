import { viewName } from "../../store";

/** Goes to the Watch view and starts the search. */
export function animate(): void {
  viewName.value = "watch";
}
