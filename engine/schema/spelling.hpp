// Puts what a user wrote into the keys of its description, before presets and content merge with
// it.
#pragma once

#include "engine/schema/field.hpp"

#include <functional>

namespace rollscope {

// Whether a sheet takes this number, with no per cent sign, for a fraction without question.
bool is_plain_fraction(const Field& rate, double bare);

// A rate with no per cent sign that is so large that a person may have meant one.
struct BareRate {
    Value& value;
    const Field& field;
    double number = 0;
    bool in_content = false;

    std::string readings() const; // write "2.5%", or "250%" if it is a fraction
    Problem refusal() const;
    std::string caution() const;      // for exactly 1, which is accepted
    void write_as_percentage() const; // of the fraction that it is
};
using OnBareRate = std::function<void(const BareRate&)>;

// What is unknown is left as it is, for the checker to report. Entries are looked up in `content`.
void respell(Value& written, const Field& field, const Value& content, const OnBareRate& on_bare,
             Problems& problems);

// The description of a member, and its key as that spells it. `at` tells which case a variant is.
const Field* respell_key(std::string& key, const Field& field, const Value& at,
                         const Value& content);

} // namespace rollscope
