#include "engine/cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace rollscope::cli;
    const std::array commands{
        view_command(),       play_command(),    show_command(),     share_command(),
        verify_command(),     diff_command(),    clip_command(),     odds_command(),
        merge_command(),      luck_command(),    find_command(),     why_command(),
        compare_command(),    weights_command(), optimize_command(), matrix_command(),
        characters_command(), check_command(),   new_command(),      list_command(),
        calc_command(),       seen_command(),    sheet_command()};
    return run_one_of(commands, argc, argv);
}
