//! `wasm-bindgen` as a library, which `Cargo.lock` keeps at the version that the binding uses.

fn main() -> xtask::Result {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, wasm, out] = &arguments[..] else {
        return Err("give the WebAssembly file and the directory to write".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("slidebase").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.remove_producers_section(true).generate(out)?)
}
