#include "engine/play/share.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/paths.hpp"
#include "engine/play/log_text.hpp"
#include "engine/scenario/shared_page.hpp"
#include "engine/timeline/unstated.hpp"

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

Checked<Exit> share_log(const std::string& file, const Arguments& arguments) {
    const Origin where = Origin::named(file);
    if (!arguments.has("--output"))
        return refuse(where, fmt::format("{}; -o F.html makes a page of it", log_has_no_rules));
    if (arguments.has("--seed") || arguments.has("--set") || arguments.has("--force"))
        return refuse(where, std::string{log_has_no_rules});
    auto read = read_replay_text(file);
    if (!read) return std::unexpected{read.error()};
    const auto replay = parse_replay(read->text, file);
    if (!replay) return std::unexpected{replay.error()};
    if (arguments.has("--at")) {
        const auto at = event_from(arguments, replay->timeline);
        if (!at) return std::unexpected{at.error()};
        read->playhead = *at == 0 ? std::nullopt : std::optional{SharedPlayhead{*at}};
    }
    const auto packed =
        pack_log(through_last_event(std::move(read->text), *replay), read->playhead);
    if (!packed) return refuse(where, packed.error().front().what);
    const std::string page = arguments.text("--output");
    if (const auto saved = save_page(page, *packed); !saved) return std::unexpected{saved.error()};

    if (!arguments.has("--json")) {
        log::info("Saved " + page);
        return Exit::done;
    }
    const Header& header = replay->timeline.header();
    Value report = Value::Table{
        {"code", Value{}},          {"link", Value{}},
        {"length", packed->size()}, {"page", page},
        {"game", header.game},      {"seed", seed_of(header) ? Value{header.seed} : Value{}}};
    report.overlay(report_of(Trust{}));
    print_json(report);
    return Exit::done;
}

Checked<Exit> run_share(const Arguments& arguments) {
    const std::filesystem::path page = arguments.text("--output");
    if (page.has_extension() && !is_page_name(page))
        return refuse(Origin::named(page.string()),
                      "is not the name of a page, which ends in .html; to keep the code in a file, "
                      "use > in place of -o");
    if (const std::string file = arguments.text("SCENARIO");
        is_log_file(file) || is_page_of_log(file))
        return share_log(file, arguments);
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
