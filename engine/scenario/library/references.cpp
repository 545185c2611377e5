#include "engine/scenario/library/references.hpp"

#include "engine/schema/vocabulary.hpp"

namespace rollscope {

void for_each_written(Value& written, const Field& field,
                      const std::function<void(const Field&, Value&)>& visit) {
    const auto members_as = [&](const Field& record) {
        for (Member& member : written.as_table())
            if (const Field* inner = record.find(member.key))
                for_each_written(member.value, *inner, visit);
    };
    switch (field.type) {
    case FieldType::list:
        if (written.is_list())
            for (Value& item : written.as_list()) for_each_written(item, field.item(), visit);
        return;
    case FieldType::record:
        if (written.is_table()) return members_as(field);
        if (field.shorthand) for_each_written(written, field.head(), visit);
        return;
    case FieldType::variant:
        if (const Field* record = field_named(field.fields, written[field.tag].text()))
            members_as(*record);
        return;
    case FieldType::map:
        if (!written.is_table()) return;
        for (Member& member : written.as_table()) {
            Value key = member.key;
            visit(field::reference("", "", field.collection), key.from(member.value.origin()));
            member.key = key.text();
            for_each_written(member.value, field.fields.front(), visit);
        }
        return;
    default:
        if (!written.is_null()) visit(field, written);
    }
}

std::vector<EntryReference> references_in(Value written, const Field& field) {
    std::vector<EntryReference> found;
    for_each_written(written, field, [&](const Field& inner, const Value& value) {
        if (inner.type == FieldType::reference && value.is_text())
            found.emplace_back(inner.collection, value);
    });
    return found;
}

const Field* entry_field(const Game& game, std::string_view collection) {
    const Field* entries = whole_field(game).find("content")->find(collection);
    return entries ? &entries->fields.front() : nullptr;
}

} // namespace rollscope
