#include "engine/report/story/sentence.hpp"

#include "engine/base/text.hpp"
#include "engine/report/english.hpp"

#include <algorithm>

namespace rollscope {

void Sentence::add(std::string subject, std::string predicate, Importance importance) {
    // No line could show more, and a replay can hold thousands under one action.
    constexpr std::size_t most_clauses = 40;
    if (clauses_.size() >= most_clauses && importance != Importance::vital) return;
    if (subject.empty()) subject = "Someone";
    clauses_.emplace_back(std::move(subject), std::move(predicate), importance);
}

void Sentence::extend(std::string words, Importance importance) {
    if (!clauses_.empty() && !words.empty())
        clauses_.emplace_back("", std::move(words), importance);
}

bool Sentence::has(Importance at_least) const {
    return std::ranges::any_of(clauses_,
                               [&](const Clause& one) { return one.importance >= at_least; });
}

std::string Sentence::joined(const std::vector<Clause>& clauses) {
    std::string text;
    for (auto clause = clauses.begin(); clause != clauses.end();) {
        const std::string& subject = clause->subject;
        std::vector<std::string> predicates;
        for (; clause != clauses.end() && (clause->subject.empty() || clause->subject == subject);
             ++clause) {
            const std::string verb = clause->words.substr(0, clause->words.find(' ') + 1);
            if (clause->subject.empty())
                predicates.back() += clause->words;
            else if (!verb.empty() && verb != "is " && !predicates.empty() &&
                     predicates.back().starts_with(verb))
                predicates.back() += " and " + clause->words.substr(verb.size());
            else
                predicates.push_back(clause->words);
        }
        // A comma keeps "to A and B" apart from the "and" of the next predicate.
        if (const std::size_t count = predicates.size();
            count > 1 && predicates[count - 2].contains(" and "))
            predicates[count - 2] += ',';
        text += (text.empty() ? "" : "; ") + subject + " " + listed(predicates);
    }
    // A log's note may have a mark of its own.
    return text.ends_with('!') || text.ends_with('?') ? text : text + '.';
}

std::string Sentence::text(std::size_t length) const {
    if (clauses_.empty()) return "";
    std::vector<Clause> kept = clauses_;
    for (std::string text = joined(kept);; text = joined(kept)) {
        if (columns(text) <= length || kept.size() == 1) return text;
        const auto least =
            std::ranges::min_element(kept.rbegin(), kept.rend() - 1, {}, &Clause::importance);
        if (least->importance == Importance::vital) return text;
        const auto first = least.base() - 1;
        auto end = first + 1;
        while (!first->subject.empty() && end != kept.end() && end->subject.empty()) ++end;
        kept.erase(first, end);
    }
}

} // namespace rollscope
