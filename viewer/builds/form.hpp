// An editor made from a description of fields, so that every game has one.
#pragma once

#include "viewer/model/document/refit.hpp"
#include "viewer/model/document/session.hpp"
#include "viewer/ui/entry_picker.hpp"

#include <map>

namespace rollscope::viewer {

// Rows flow down a scrolling region. An edit waits for `finish`, since it replaces the very
// values that are being drawn.
class Form {
public:
    // The fields of `record`, two to a row where they fit, under their groups' headings.
    // `path` is the record's own, as for --set.
    void fields(const Scenario& scenario, std::span<const Field> described, const Value& record,
                const std::string& path);

    // One field's control, with no label.
    void control(const Scenario& scenario, const Field& field, const Value& value,
                 const std::string& path, Box box);

    // A heading that folds what follows it.
    bool group_is_open(const std::string& path, const std::string& group, bool at_first,
                       std::string_view aside = "");

    void submit(std::string path, Checked<Scenario> edited);
    void submit(std::string path, Checked<Refit> edited);
    void finish(Session& session);

    // The picker is drawn outside any scrolling region.
    void pick(const Scenario& scenario, Picking picking) {
        picker_.ask(scenario, std::move(picking));
    }
    void draw_picker(const Scenario& scenario, const Looks& looks) {
        picker_.draw(scenario, looks);
    }

    // Why the last edit was refused, or what it dropped, if it was to one of these paths. A new
    // one is scrolled to.
    void show_refusal(std::span<const std::string> paths);

    static Box field_row();

private:
    // A list of the cases of a variant that can be put at `path`. The new one keeps what it can of
    // `like`.
    void case_menu(const Scenario& scenario, const Field& variant, const Value& like,
                   const std::string& path);
    void draw_adder(const Scenario& scenario, const Field& list, const std::string& id,
                    const std::string& next, Box box);
    void pick_entry(const Scenario& scenario, const Field& reference, const Value& value,
                    const std::string& path);

    void flow(const Scenario& scenario, std::span<const Field> described, const Value& record,
              const std::string& path);
    void labelled(const Scenario& scenario, const Field& field, const Value& value,
                  const std::string& path, Box box);
    void text(const Scenario& scenario, const Field& field, const Value& value,
              const std::string& path, Box box);
    void list(const Scenario& scenario, const Field& field, const Value& value,
              const std::string& path);
    void map(const Scenario& scenario, const Field& field, const Value& value,
             const std::string& path);
    void set(const Scenario& scenario, const std::string& path, Value value);

    std::optional<Scenario> edited_;
    std::shared_ptr<const Matchup> shown_; // a refusal lasts no longer than this
    std::string refused_path_;
    std::string refusal_;
    bool only_dropped_ = false; // the edit was made, and `refusal_` says at what cost
    bool to_reveal_ = false;
    std::string typing_path_;
    std::string typing_;
    std::map<std::string, bool> open_groups_;
    EntryPicker picker_;
};

} // namespace rollscope::viewer
