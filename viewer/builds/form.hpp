// An editor made from a description of fields, so that every game has one.
#pragma once

#include "viewer/model/document/session.hpp"
#include "viewer/ui/box.hpp"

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
    bool group_is_open(const std::string& path, const std::string& group, bool at_first);

    void submit(std::string path, Checked<Scenario> edited);
    void finish(Session& session);

    // Why the last edit was refused, if it was to one of these paths. A new one is scrolled to.
    void show_refusal(std::span<const std::string> paths);

    static Box field_row();

private:
    // The entry that was picked from the list.
    static std::optional<std::string> entry_menu(std::span<const EntryOption> options,
                                                 const std::string& current);

    // A list of the kinds of item that can be put at `path`. The new one keeps what it can of
    // `like`.
    void new_item_menu(const Scenario& scenario, const Field& item, const Value& like,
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
    bool to_reveal_ = false;
    std::string typing_path_;
    std::string typing_;
    std::map<std::string, bool> open_groups_;
};

} // namespace rollscope::viewer
