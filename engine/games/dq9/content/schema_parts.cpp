// The keys that several kinds of content share.
#include "engine/games/dq9/content/schema.hpp"

namespace rollscope::dq9 {
namespace {

// A record with a percentage like `item` for each member of an enum, none of which must be given.
template <Named Key>
Binding<Defences> figures_by(Defences::Figures<Key> Defences::* member, const char* key,
                             const char* label, const Field& item,
                             std::optional<Key> left_out = {}) {
    using Figures = Defences::Figures<Key>;
    Fields<Figures> fields;
    for (std::size_t i = 0; i < count_of<Key>; ++i) {
        if (static_cast<Key>(i) == left_out) continue;
        Field made = Field{item}.in_percent_points().if_given().in_group(label);
        made.key = made.label = all_names<Key>[i];
        made.label.front() -= 'a' - 'A';
        std::ranges::replace(made.label, '_', ' ');
        fields.add({std::move(made), [i](Figures& figures, const Value& given) {
                        figures.items[i] = given.number();
                    }});
    }
    return {field::record(key, label, fields.described()),
            [=](Defences& defences, const Value& given) { defences.*member = fields.read(given); }};
}

} // namespace

Field skill_field(const char* key, const char* label) {
    return field::reference<SkillEntry>(key, label);
}

Field sheet_field(const char* key, const char* label, bool of_bonuses) {
    Field sheet = field::record<Sheet>(key, label);
    for (Field& stat : sheet.fields) {
        stat = std::move(stat).or_else({}).if_given().in_group(label);
        if (!of_bonuses) stat.min = 0;
    }
    if (!of_bonuses) sheet.fields[index(Stat::hp)].min = 1;
    return sheet;
}

const Fields<Defences>& Defences::fields() {
    static const Field percent = field::integer("", "", 0, 1'000);
    static const Fields<Defences> bound{
        figures_by<Bonus>(&Defences::bonuses, "bonuses", "Bonuses, in points",
                          field::number("", "", 0, 100)),
        figures_by<Element>(&Defences::elements, "elements", "% taken of elements", percent,
                            Element::none),
        figures_by<Hazard>(&Defences::hazards, "hazards", "% taken of ailments", percent)};
    return bound;
}

} // namespace rollscope::dq9
