#include "engine/replay/codec.hpp"

#include "engine/base/text.hpp"
#include "engine/replay/codec_io.hpp"
#include "engine/replay/notes.hpp"
#include "engine/timeline/unstated.hpp"

#include <algorithm>

namespace rollscope {
namespace {

using codec::Reader;
using codec::Reading;
using codec::Writer;

template <std::size_t... Index>
constexpr auto types_of(std::index_sequence<Index...>) {
    return std::array{std::variant_alternative_t<Index, EventBody>::type...};
}

template <std::size_t Index = 0>
std::optional<EventBody> body_from(std::string_view type) {
    if constexpr (Index == std::variant_size_v<EventBody>)
        return std::nullopt;
    else if (std::variant_alternative_t<Index, EventBody>::type == type)
        return EventBody{std::in_place_index<Index>};
    else
        return body_from<Index + 1>(type);
}

} // namespace

std::span<const std::string_view> event_types() {
    static constexpr auto types =
        types_of(std::make_index_sequence<std::variant_size_v<EventBody>>{});
    return types;
}

std::optional<EventBody> body_of_type(std::string_view type) { return body_from(type); }

Value encode(const Header& header) {
    Value value = Writer::write(header);
    if (!seed_of(header)) value.erase("seed");
    put_notes(value, header.notes);
    return value;
}

// Near the start of the line, where someone with a text editor finds them.
void put_notes(Value& header, const std::vector<EventNote>& notes) {
    header.erase("notes");
    Value::Table& members = header.as_table();
    if (!notes.empty())
        members.emplace(std::ranges::find(members, "round_cap", &Member::key), "notes",
                        Writer::write(notes));
}

Value encode(const Steps& steps) { return Writer::write(steps); }
Value encode(const Card& card) { return Writer::write(card); }
Value encode(const RuleEntry& rule) { return Writer::write(rule); }

Value encode(const Event& event, EventIndex i) {
    Writer writer;
    writer("i", i)("time", event.time)("type", event.type()).unless_default("cause", event.cause);
    std::visit([&](const auto& body) { codec::keys(writer, body); }, event.body);
    Value value = std::move(writer).finish();
    if (const auto* roll = event.as<event::Roll>(); roll && roll->actor == no_fighter)
        value.set("actor", false);
    return value;
}

std::expected<Header, std::string> decode_header(const Value& value) {
    Reading reading{.fighters = value["fighters"].items().size()};
    Reader reader{value, reading};
    Header header;
    codec::keys(reader, header);
    if (!header.scenario.is_table()) reader.fail("scenario");
    if (!reading.error.empty()) return std::unexpected{std::move(reading.error)};
    return decode_notes(value).transform([&](EventNotes&& notes) {
        header.notes = std::move(notes);
        return std::move(header);
    });
}

std::expected<Event, std::string> decode_event(const Value& value, std::size_t fighters) {
    auto body = body_of_type(value["type"].text());
    if (!body)
        return std::unexpected{in_quotes(value["type"].text()) + " is not a known type of event"};
    Event event{.body = std::move(*body)};
    Reading reading{.fighters = fighters + (event.is<event::Arrival>() ? 1 : 0)};
    Reader reader{value, reading};
    reader("time", event.time).unless_default("cause", event.cause);
    std::visit([&](auto& fields) { codec::keys(reader, fields); }, event.body);
    if (!reading.error.empty()) return std::unexpected{std::move(reading.error)};
    return event;
}

} // namespace rollscope
