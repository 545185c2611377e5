# The commands of ./run that build and test the page. ./run sources this.

web_dir=$root/build/env-web
web_build=$root/build/web
web_sources=$root/build/web-sources

# The libraries that are only headers, and the fonts, come from the environment. They are linked
# into a folder of their own, so that Linux's headers are not on the compiler's path.
lend_headers() {
    local folder=$web_sources/environment name
    mkdir -p "$folder/include"
    for name in fmt spdlog nlohmann toml.hpp toml11; do ln -sfn "$env_dir/include/$name" "$folder/include/$name"; done
    ln -sf "$env_dir/include/xxhash.h" "$folder/xxhash.h"
    for name in FMT SPDLOG NLOHMANN_JSON TOML11 XXHASH; do echo "-DFETCHCONTENT_SOURCE_DIR_$name=$folder"; done
    for name in UBUNTU_FONTS DEJAVU_FONTS; do echo "-DFETCHCONTENT_SOURCE_DIR_$name=$env_dir/fonts"; done
}

# For a Debian machine that reaches its mirror but not the libraries' makers.
fetch_page_sources() {
    say "taking the libraries' sources from Debian instead"
    fetch_debian_sources "$web_sources/debian" IMGUI=imgui/sid UTF8PROC=utf8proc/sid ZLIB=zlib PNG=libpng1.6
}

configure_web() {
    local options folder
    mapfile -t options < <(lend_headers)
    for folder in "$web_sources"/debian/*/; do
        [[ ! -d $folder ]] || options+=("-DFETCHCONTENT_SOURCE_DIR_$(basename "$folder")=${folder%/}")
    done
    emcmake cmake --preset web --log-level=WARNING -DCMAKE_COMPILE_WARNING_AS_ERROR=$strict "${options[@]}" \
        >"$web_sources/configure.log" 2>&1
}

build_web() {
    build parsed_assets
    (
        flock 9
        cd "$root"
        is_made "$root/third_party/environment-web.yml" "$web_dir" || rm -rf "$web_build"
        make_environment "$root/third_party/environment-web.yml" "$web_dir"
        export PATH=$web_dir/bin:$env_dir/bin:$PATH
        build=$web_build is_configured build.ninja || configure_web ||
            { [[ ! -d $web_sources/debian ]] && fetch_page_sources && configure_web; } ||
            { cat "$web_sources/configure.log"; fail "the page's build cannot be configured"; }
        cmake --build "$web_build" --parallel "$(nproc)" --target "$@" -- -k 0
    ) 9>"$root/build/lock" >&2
}

web() {
    build_web page
    echo "$web_build/rollscope.html"
}

# prepare_to_drive TARGET...
prepare_to_drive() {
    hash chromium 2>/dev/null || [[ -n ${ROLLSCOPE_CHROMIUM:-} ]] || install_packages chromium
    build rollscope
    build_web "$@"
    export PATH=$web_dir/bin:$PATH ROLLSCOPE_CHROMIUM=${ROLLSCOPE_CHROMIUM:-$(command -v chromium)}
    install_node_tools
    cd "$root"
}

test_web() {
    prepare_to_drive page rollscope-digest
    exec node --test --test-concurrency=1 --test-reporter=spec "$@" 'tests/web/*.test.mjs'
}

bench_web() {
    prepare_to_drive page
    exec node tests/web/bench.mjs
}
