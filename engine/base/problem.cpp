#include "engine/base/problem.hpp"

#include <fmt/format.h>

namespace rollscope {

Origin Origin::named(std::string source) {
    return {.source = std::make_shared<const std::string>(std::move(source))};
}

std::string Problem::text() const {
    if (!where.source) return what;
    if (where.line == 0) return fmt::format("{}: {}", *where.source, what);
    if (where.column == 0) return fmt::format("{}:{}: {}", *where.source, where.line, what);
    return fmt::format("{}:{}:{}: {}", *where.source, where.line, where.column, what);
}

std::unexpected<Problems> refuse(Origin where, std::string what) {
    return std::unexpected{Problems{{std::move(where), std::move(what)}}};
}

std::unexpected<Problems> refuse_for(const std::logic_error& fault) {
    return refuse({}, fmt::format("Rollscope has a fault, and gives no result: {}", fault.what()));
}

} // namespace rollscope
