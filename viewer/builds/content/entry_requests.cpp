// What leads from the Form's controls and pickers to the editor of an entry.
#include "viewer/builds/form.hpp"
#include "viewer/model/document/entry_facts.hpp"
#include "viewer/model/document/kept_content.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

// Takes its room off the right of `box`. The sign's points are shares of a small square.
bool sign_button(const std::string& id, Box& box, std::span<const ImVec2> sign, ImDrawFlags flags) {
    const Box place = box.cut_right(px(is_narrow() ? 30 : 24), px(2));
    const bool clicked = button(id, place, "", Emphasis::quiet);
    const Box square = Box::around(place.centre(), {px(13), px(13)});
    for (const ImVec2 point : sign) canvas().PathLineTo(square.point(point.x, point.y));
    canvas().PathStroke(ImGui::IsItemHovered() ? colour::accent : colour::muted, flags, px(1.3F));
    return clicked;
}

} // namespace

void Form::open_entry(EntryRequest request) {
    entry_request_ = std::move(request);
    refused_path_.clear();
}

void Form::pencil(const Scenario& scenario, const std::string& path, Box& box, EntryRef entry) {
    static constexpr std::array<ImVec2, 5> outline{
        {{0, 1}, {0.07F, 0.68F}, {0.75F, 0}, {1, 0.25F}, {0.32F, 0.93F}}};
    if (sign_button("edit." + path, box, outline, ImDrawFlags_Closed))
        open_entry({std::move(entry), fighter_position(scenario, path)});
    tip("Change it, or make your own copy");
}

void Form::sweep_button(const std::string& path, Box& box) {
    static constexpr std::array<ImVec2, 4> curve{
        {{0, 0.95F}, {0.35F, 0.4F}, {0.6F, 0.65F}, {1, 0}}};
    if (sign_button("sweep." + path, box, curve, 0)) sweep_request_ = path;
    tip("Sweep it: the chance along its range");
}

void Form::pick(const Scenario& scenario, Picking picking, std::optional<std::size_t> fighter) {
    const std::string collection = picking.offers.collection;
    if (collection.empty()) return picker_.ask(scenario, std::move(picking));

    std::vector<Offer>& offers = picking.offers.all;
    if (std::ranges::all_of(offers, [](const Offer& one) { return one.card.lines.empty(); }))
        for (const Scenario whole = with_all_kept(scenario, collection); Offer& offer : offers)
            offer.card.lines = plain_lines(whole, {collection, offer.key});

    // An entry of the library comes into the scenario with the edit that picks it.
    const auto once_brought_in = [collection](const PickHandler& then) -> PickHandler {
        return [=](const Scenario& now, const std::string& key) {
            const auto grown = with_kept_entry(now, {collection, key});
            then(grown ? *grown : now, key);
        };
    };
    if (picking.take && !picking.only_lists)
        picking.copy = once_brought_in(
            [=, this, take = picking.take](const Scenario& now, const std::string& key) {
                submit("", Checked<Scenario>{now});
                open_entry({{collection, key}, fighter, true, take});
            });
    if (picking.take) picking.take = once_brought_in(picking.take);
    picker_.ask(scenario, std::move(picking));
}

Checked<Scenario> Form::outcome_of(const Scenario& scenario, const std::function<void()>& edit) {
    refused_path_.clear();
    edit();
    if (auto edited = std::exchange(edited_, std::nullopt)) return std::move(*edited);
    if (std::exchange(refused_path_, {}).empty()) return scenario;
    return refuse({}, refusal_.substr(refusal_.find(": ") + 2));
}

} // namespace rollscope::viewer
