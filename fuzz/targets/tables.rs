//! Whole files, through both importers.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    parlour_fuzz::runners(file);
    parlour_fuzz::matches(file);
});
