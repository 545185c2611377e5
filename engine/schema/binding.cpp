#include "engine/schema/binding.hpp"

#include <stdexcept>

namespace rollscope {

void binding::misfit(const Field& field) {
    throw std::logic_error{"the field \"" + field.key +
                           "\" is bound to a member that cannot hold it"};
}

const Fields<ContentEntry>& ContentEntry::common_fields() {
    constexpr std::size_t longest_note = 400;
    static const Fields<ContentEntry> bound{
        {&ContentEntry::name, field::text("name", "Name")},
        {&ContentEntry::french, field::text("french", "French name").if_given()},
        {&ContentEntry::basis, field::choice<Basis>("basis", "Basis").or_else(Basis::assumed)},
        {&ContentEntry::note, field::text("note", "Note", longest_note).if_given()}};
    return bound;
}

Field field::collection(std::string_view key, std::string_view label, std::vector<Field> fields) {
    const std::vector<Field> common = ContentEntry::common_fields().described();
    fields.insert(fields.begin(), common.begin(), common.end());
    return record(key, label, std::move(fields));
}

} // namespace rollscope
