//! Builds everything in `web/src/generated/`.

mod catalog;
mod module;
mod optimiser_probe;
mod workspace;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use module::{MODULES, VARIANTS};
use workspace::Workspace;

/// Stands in for the `wasm-bindgen` command, which takes minutes to install, in the tests of Choose's crate.
fn bind_snippet(wasm: &str, out_dir: &str) -> Result<()> {
    Bindgen::new().input_path(wasm).out_name("cipher").web(true)?.typescript(true).generate(out_dir)
}

fn main() -> Result<()> {
    if let [_, wasm, out_dir] = &std::env::args().collect::<Vec<_>>()[..] {
        return bind_snippet(wasm, out_dir);
    }
    let workspace = Workspace::read()?;
    for module in &MODULES {
        for variant in &VARIANTS {
            module.build(variant, &workspace)?;
        }
    }
    workspace.publish("known-answers.json", ciphers::KNOWN_ANSWERS.as_bytes())?;
    workspace.publish("optimiser-probe.wasm", &optimiser_probe::compile())?;
    workspace.publish("relay-schemes.json", &serde_json::to_vec(&catalog::relay_schemes()?)?)?;
    workspace.publish("catalog.json", &serde_json::to_vec_pretty(&catalog::describe(&workspace)?)?)
}
