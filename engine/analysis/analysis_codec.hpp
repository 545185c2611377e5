// Requests and answers to and from Values, so that an analysis can run where no memory is shared.
// Both ends must be the same build: this is no file format, and the reader checks only types.
#pragma once

#include "engine/analysis/compare/matrix.hpp"
#include "engine/analysis/compare/weights.hpp"
#include "engine/analysis/luck/luck.hpp"
#include "engine/analysis/odds/find.hpp"
#include "engine/analysis/search/optimize.hpp"
#include "engine/analysis/seen/seen.hpp"
#include "engine/analysis/why/break_even.hpp"
#include "engine/analysis/why/why.hpp"

namespace rollscope {

template <class... Requests>
struct AnalysisList {
    using Request = std::variant<Requests...>;
    using Answer = std::variant<typename Requests::Answer...>;

    static constexpr std::array keys{Requests::key...};
};

using Analyses = AnalysisList<OddsRequest, FindRequest, LuckRequest, CompareRequest, WeightsRequest,
                              SweepRequest, MatrixRequest, OptimizeRequest, SeenRequest,
                              BreakEvenRequest, WhyRequest>;

// The key "analysis" says which it is.
Value encode_request(const Analyses::Request& request);
Value encode_answer(const Analyses::Answer& answer);

// The problems name the key at fault.
Checked<Analyses::Request> decode_request(const Value& value);
Checked<Analyses::Answer> decode_answer(const Value& value);

} // namespace rollscope
