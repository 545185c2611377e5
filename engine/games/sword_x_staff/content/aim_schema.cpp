// The keys of areas, aims and conditions.
#include "engine/games/sword_x_staff/content/schema_parts.hpp"

namespace rollscope::sxs {
namespace {

constexpr std::size_t most_conditions = 4;

Fields<WrittenReading> reading_fields() {
    using namespace field;
    return {{&WrittenReading::quantity, choice<Quantity>("count", "What is counted")},
            {&WrittenReading::of, choice<Whom>("of", "Of").or_else(Whom::self)},
            {&WrittenReading::statuses,
             list("statuses", "Statuses", reference<StatusEntry>("", "Status"), 1, most_conditions)
                 .if_given()},
            {&WrittenReading::within, cells_field("within", "Within", 0).or_else(1)}};
}

} // namespace

Field cells_field(const char* key, const char* label, int least) {
    return field::integer(key, label, least, longest_reach);
}

Field area_field() {
    return field::record<WrittenArea>("area", "Area").with_shorthand().if_given();
}

Field offsets_field() {
    return field::list("cells", "Cells", field::record<Offset>("", "Cell"), 1, team_size)
        .if_given();
}

Field conditions_field() {
    return field::list("when", "Only when",
                       field::record<WrittenCondition>("", "Condition").with_shorthand(), 1,
                       most_conditions)
        .if_given();
}

Field count_field(const char* key, const char* label) {
    return field::record<WrittenCount>(key, label).if_given();
}

Fields<UnitFilter> unit_filter_fields() {
    return {
        {&UnitFilter::characters_only, field::flag("characters_only", "Characters only", false)},
        {&UnitFilter::others_only, field::flag("others_only", "Others only", false)}};
}

grid::Area WrittenArea::on_grid() const {
    switch (shape) {
    case Shape::point: return {};
    case Shape::diamond: return {grid::AreaShape::circle, size, 1, least};
    case Shape::square: return {grid::AreaShape::square, size, 1, least};
    case Shape::circle: return {grid::AreaShape::disc, size, 1, least};
    case Shape::row: return {grid::AreaShape::bar, size, 1, least};
    case Shape::front: return {grid::AreaShape::front, size, width, least};
    }
    std::unreachable();
}

const Fields<WrittenArea>& WrittenArea::fields() {
    static const Fields<WrittenArea> bound{
        {&WrittenArea::shape, field::choice<Shape>("shape", "Shape")},
        {&WrittenArea::size, cells_field("size", "Size", 1).or_else(1)},
        {&WrittenArea::width, cells_field("width", "Width of a front", 1).or_else(1)},
        {&WrittenArea::least, cells_field("least", "Least distance", 0).or_else(0)}};
    return bound;
}

const Fields<Aim>& Aim::fields() {
    static const Fields<Aim> bound{
        {&Aim::at, field::choice<AimAt>("at", "Aimed at")},
        {&Aim::range, cells_field("range", "Range", 1).or_else(1)},
        {&Aim::least, cells_field("least", "Least range", 0).or_else(0)}};
    return bound;
}

const Fields<Spread>& Spread::fields() {
    using namespace field;
    static const Fields<Spread> bound{
        {&Spread::kind, choice("kind", "Kind",
                               names(name_of(SpreadKind::waves), name_of(SpreadKind::chain),
                                     name_of(SpreadKind::bounce)))},
        {&Spread::jumps, integer("jumps", "Jumps", 1, 10).or_else(1)},
        {&Spread::reach, cells_field("reach", "Reach", 0).or_else(1)},
        {&Spread::forks, integer("forks", "Forks", 1, 3).or_else(1)}};
    return bound;
}

const Fields<Offset>& Offset::fields() {
    static const Fields<Offset> bound{
        {&Offset::right, cells_field("right", "To the right", -longest_reach).or_else(0)},
        {&Offset::ahead, cells_field("ahead", "Ahead", -longest_reach).or_else(0)}};
    return bound;
}

const Fields<WrittenAmong>& WrittenAmong::fields() {
    using namespace field;
    static const auto bound = joined<WrittenAmong>(
        Fields<WrittenAmong>{
            {&WrittenAmong::area, area_field()},
            {&WrittenAmong::around, choice<Around>("around", "Around").or_else(Around::self)},
            {&WrittenAmong::pick, choice<Pick>("pick", "Picks").or_else(Pick::all)},
            {&WrittenAmong::most, integer("most", "How many it picks", 1, 8).or_else(1)},
            {&WrittenAmong::lacking, reference<StatusEntry>("lacking", "Lacking").if_given()}},
        unit_filter_fields());
    return bound;
}

const Fields<WrittenCondition>& WrittenCondition::fields() {
    using namespace field;
    static const auto bound = joined<WrittenCondition>(
        reading_fields(),
        Fields<Bounds>{{&Bounds::over, rate("over", "Over", 0, 1).if_given()},
                       {&Bounds::under, rate("under", "Under", 0, 1).if_given()},
                       {&Bounds::at_least, integer("at_least", "At least", 0, 999).if_given()},
                       {&Bounds::at_most, integer("at_most", "At most", 0, 999).if_given()}});
    return bound;
}

const Fields<WrittenCount>& WrittenCount::fields() {
    using namespace field;
    static const auto bound = joined<WrittenCount>(
        reading_fields(),
        Fields<StepTerms>{{&StepTerms::step, rate("step", "Step", 0.01, 1).or_else(1)},
                          {&StepTerms::skip, integer("skip", "Steps skipped", 0, 99).or_else(0)},
                          {&StepTerms::most, integer("most", "Most steps", 1, 99).or_else(99)},
                          {&StepTerms::by, rate("by", "Worth of a step", 0, 1).or_else(1)}});
    return bound;
}

} // namespace rollscope::sxs
