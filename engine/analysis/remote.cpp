#include "engine/analysis/remote.hpp"

#include "engine/formats/json.hpp"

namespace rollscope {
namespace {

Checked<Value> read_message(std::string_view text) {
    auto value = parse_json(text);
    if (!value) return refuse({}, std::move(value.error()));
    return std::move(*value);
}

} // namespace

std::string write_request(const Analyses::Request& request) {
    return to_json(encode_request(request));
}

std::string serve_request(std::string_view request, const Workers& workers,
                          const std::function<void(const WriteReply&)>& so_far) {
    const auto write = [](const Analyses::Answer& answer) {
        return to_json(encode_answer(answer));
    };
    const auto serve = [&]<class Request>(const Request& read) {
        const auto tell = [&](const Request::Answer& answer) {
            so_far([&] { return write(answer); });
        };
        return analyse(read, workers, tell).transform(write);
    };
    auto reply = unless_it_fails<std::string>([&] {
        return read_message(request).and_then(decode_request).and_then([&](const auto& any) {
            return std::visit(serve, any);
        });
    });
    return reply ? std::move(*reply) : write_refusal(reply.error());
}

// A request has lost the lines of its scenario's file, so a problem has no place to name.
std::string write_refusal(const Problems& problems) {
    Value::List texts;
    for (const Problem& problem : problems) texts.emplace_back(problem.what);
    return to_json(Value::Table{{"problems", std::move(texts)}});
}

Checked<Analyses::Answer> read_reply(std::string_view reply) {
    return read_message(reply).and_then([](const Value& value) -> Checked<Analyses::Answer> {
        Problems problems;
        for (const Value& what : value["problems"].items()) problems.push_back({{}, what.text()});
        if (!problems.empty()) return std::unexpected{std::move(problems)};
        return decode_answer(value);
    });
}

} // namespace rollscope
