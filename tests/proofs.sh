# The commands of ./run that need builds of their own. ./run sources this.

# build_with NAME COMPILER FLAGS TARGET... builds into build/NAME.
build_with() {
    local folder=$root/build/$1 compiler=$env_dir/bin/g++ flags=$3
    build
    if [[ $2 == clang ]]; then
        make_environment "$root/third_party/environment-lint.yml" "$lint_dir"
        compiler=$lint_dir/bin/clang++
        flags+=" --no-default-config $(clang_flags | sed 's/.*/"&"/' | tr '\n' ' ')"
    fi
    shift 3
    (
        export PATH=$env_dir/bin:$PATH
        cd "$root"
        cmake --preset release -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Plain \
            -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="$flags" >/dev/null
        cmake --build "$folder" --parallel "$(nproc)" --target "$@"
    ) >&2
}

sanitized="-gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all"
with_asan="$sanitized -fsanitize=address,undefined"
symbols=allow_addr2line=1
export ASAN_OPTIONS=$symbols TSAN_OPTIONS=$symbols UBSAN_OPTIONS=$symbols:print_stacktrace=1

# fuzz [SECONDS [TARGET...]]. What a run learns, and any input that fails, stays in build/fuzz.
fuzz() {
    local seconds=${1:-600} targets=("${@:2}") target corpus length level=O1
    [[ $seconds =~ ^[0-9]+$ ]] || fail "fuzz takes a count of seconds"
    ((${#targets[@]})) || targets=(scenario replay condition share sheet)
    ((seconds > 0)) || level=O0 # which builds in a third of the time
    build_with "fuzz-$level" clang "-$level $with_asan,fuzzer-no-link" fuzzers
    # Parsing a game's content under the sanitizers would be taken for a slow input.
    build parsed_assets
    export ROLLSCOPE_DATA=$build/share/rollscope
    for target in "${targets[@]}"; do
        corpus=$root/build/fuzz/$target
        length=(-max_total_time="$seconds")
        if ((seconds == 0)); then
            corpus+=-seeded
            length=(-seed=1 -runs=400)
            [[ $target != share && $target != sheet ]] || length=(-seed=1 -runs=100) # each input sets up many fights
            rm -rf "$corpus"
        fi
        mkdir -p "$corpus"
        case $target in
        scenario) cp "$root"/assets/{scenarios,starters}/*.toml "$root"/tests/faults/{.,dofus}/*.toml "$corpus" ;;
        replay) cp "$root"/tests/stored/1.0.0/replays/{bloodwars,dofus,dq9,sword-x-staff,sheets}.replay "$corpus" ;;
        esac
        say "fuzzing the $target reader"
        "$root/build/fuzz-$level/bin/fuzz_$target" "${length[@]}" -timeout=60 -rss_limit_mb=4096 \
            -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$corpus-" -verbosity=0 -print_funcs=0 \
            -print_final_stats=1 "$corpus" "$root/tests/fuzz/inputs/$target"
    done
}

sanitize() {
    local engine=(sim games sword_x_staff grid dofus bloodwars dq9 scenario cli analysis fuzz viewer_model
        brawl)
    local threaded=(sim analysis viewer_model)
    run_tests() { "$env_dir/bin/ctest" --test-dir "$root/build/$1" -j "$(nproc)" --output-on-failure -R "^(${2// /|})$"; }
    install_test_tools
    build_with asan clang "-O1 $with_asan" rollscope "${engine[@]/%/_tests}"
    run_tests asan "${engine[*]}"
    build_with tsan clang "-O1 $sanitized -fsanitize=thread" rollscope "${threaded[@]/%/_tests}"
    run_tests tsan "${threaded[*]}"
}

determinism() {
    local compiler level
    for compiler in gcc clang; do
        for level in O3 O0; do
            build_with "$compiler-$level" "$compiler" "-$level" rollscope-digest
            printf '%s -%s: ' "$compiler" "$level"
            "$root/build/$compiler-$level/bin/rollscope-digest" "$root/tests/golden/digests.txt"
        done
    done
}
