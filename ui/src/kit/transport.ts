// How a request reaches the host. The generated bindings call this, and nothing else in the UI knows of Tauri.

export { invoke as send } from "@tauri-apps/api/core";
