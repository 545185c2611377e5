#include "engine/analysis/analysis_codec.hpp"

#include "engine/analysis/analysis_keys.hpp"
#include "engine/base/text.hpp"

namespace rollscope {
namespace {

Value encode_alternative(const auto& variant) {
    codec::Writer writer;
    writer("analysis", Analyses::keys[variant.index()]);
    std::visit([&](const auto& body) { codec::keys(writer, body); }, variant);
    return std::move(writer).finish();
}

template <class Alternatives, std::size_t Index = 0>
Checked<Alternatives> decode_alternative(const Value& value) {
    if constexpr (Index == Analyses::keys.size()) {
        return refuse({}, in_quotes(value["analysis"].text()) + " is not a known analysis");
    } else {
        if (value["analysis"].text() != Analyses::keys[Index])
            return decode_alternative<Alternatives, Index + 1>(value);
        std::variant_alternative_t<Index, Alternatives> body;
        codec::Reading reading;
        codec::Reader reader{value, reading};
        codec::keys(reader, body);
        if (!reading.error.empty()) return refuse({}, std::move(reading.error));
        return Alternatives{std::move(body)};
    }
}

} // namespace

Value encode_request(const Analyses::Request& request) { return encode_alternative(request); }
Value encode_answer(const Analyses::Answer& answer) { return encode_alternative(answer); }

Checked<Analyses::Request> decode_request(const Value& value) {
    return decode_alternative<Analyses::Request>(value);
}

Checked<Analyses::Answer> decode_answer(const Value& value) {
    return decode_alternative<Analyses::Answer>(value);
}

} // namespace rollscope
