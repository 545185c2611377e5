#include "engine/play/share.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/shared_page.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<std::string> link_to(const std::string& code, const Arguments& arguments) {
    const auto file = config_dir().transform(
        [](const std::filesystem::path& folder) { return folder / preferences_file_name; });
    Value address = as_typed("--address", arguments.text("--address"));
    if (!arguments.has("--address") && file)
        address = read_toml(*file).value_or(Value{})[share_address_key];
    return share_link(address.text(), code).transform_error([&](Problems&& problems) {
        problems.front().where = address.origin();
        return std::move(problems);
    });
}

Checked<std::string> code_of(const PlayedFight& fight, const Arguments& arguments) {
    const Header& header = fight.timeline.header();
    Annotations annotations{header.branch, header.notes, fight.playhead};
    if (arguments.has("--at")) {
        const auto at = event_from(arguments, fight.timeline);
        if (!at) return std::unexpected{at.error()};
        annotations.playhead = *at == 0 ? std::nullopt : std::optional{SharedPlayhead{*at}};
    }
    return share_code(fight.scenario, fight.timeline, std::move(annotations));
}

Checked<Exit> run_share(const Arguments& arguments) {
    const std::filesystem::path page = arguments.text("--output");
    if (page.has_extension() && !is_page_name(page))
        return refuse(Origin::named(page.string()),
                      "is not the name of a page, which ends in .html; to keep the code in a file, "
                      "use > in place of -o");
    const auto fight = fight_from(arguments);
    if (!fight) return std::unexpected{fight.error()};
    const auto code = code_of(*fight, arguments);
    if (!code) return std::unexpected{code.error()};
    const auto link = link_to(*code, arguments);
    if (!link) return std::unexpected{link.error()};
    if (arguments.has("--output"))
        if (const auto saved = save_page(page, *code); !saved)
            return std::unexpected{saved.error()};

    const Trust trust = trust_in(fight->scenario);
    if (arguments.has("--json")) {
        Value report = Value::Table{{"code", *code},
                                    {"link", *link == *code ? Value{} : Value{*link}},
                                    {"length", link->size()},
                                    {"page", page.empty() ? Value{} : Value{page.string()}},
                                    {"game", fight->scenario.game->key},
                                    {"seed", fight->timeline.header().seed}};
        report.overlay(report_of(trust));
        print_json(report);
        return Exit::done;
    }
    if (arguments.has("--output")) {
        log::info("Saved " + page.string());
    } else {
        print(*link + '\n');
        if (link->size() > chat_message_length)
            log::warn(fmt::format("It has {} characters, and a chat message often holds {}. Send "
                                  "it as a file, or make a page with -o.",
                                  grouped(std::ssize(*link)), grouped(chat_message_length)));
    }
    print_warnings(trust.warnings);
    return Exit::done;
}

} // namespace

Subcommand share_command() {
    return {.name = "share",
            .summary = "Give a fight as a code or a link for a chat, or as a page",
            .options = {option::scenario_or_replay(),
                        option::seed("The fight to share; the default is 1"),
                        option::set(),
                        option::force(),
                        option::at("The event at which it opens, paused"),
                        {.name = "--address",
                         .help = "Give a link to this page, or with \"\" the code alone; the "
                                 "default is the window's preference",
                         .value_name = "URL"},
                        {.name = "--output",
                         .help = "Write a page that opens on the fight, in place of the code",
                         .value_name = "F.html",
                         .alias = "-o",
                         .writes = FileKind::exported},
                        option::json()},
            .examples = {"share sxs-duel --seed 42", "share duel.replay --at 300",
                         "share sxs-duel --address https://example.org/rollscope.html"},
            .run = run_share};
}

} // namespace rollscope::cli
