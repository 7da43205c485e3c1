#include "model/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gambol::playground {
namespace {

std::string why_it_won(const Explanation& explanation, const Explanation::Switch& change) {
    const auto winner = std::ranges::find(explanation.candidates, change.to, &Explanation::Candidate::state);
    if (winner == explanation.candidates.end()) return fmt::format("{} asked to run, and won.", change.to);
    return fmt::format(
        "{} won: it asked to run, nothing above it did, and its priority of {} is enough to "
        "interrupt {} at {}.",
        change.to, winner->priority, explanation.state, explanation.priority);
}

std::string why(const Explanation& explanation, const Explanation::Switch& change) {
    switch (change.cause) {
        case Cause::won:
            return why_it_won(explanation, change);
        case Cause::handed_over:
            return fmt::format("{} handed over to {}.", change.from, change.to);
        case Cause::fell_back:
            return fmt::format("{} ended, so the body fell back to {}.", change.from, change.to);
        case Cause::forced:
            return fmt::format("The game put it in {}.", change.to);
    }
    return {};
}

}  // namespace

std::string_view in_words(Verdict verdict) {
    constexpr std::array<std::string_view, 7> words{"no press",      "switched off", "already running",
                                                    "outranked",     "said no",      "not yet: press kept",
                                                    "asked, and won"};
    return words.at(static_cast<std::size_t>(verdict));
}

std::string_view in_words(Explanation::Contact::Kind kind) {
    constexpr std::array<std::string_view, 3> words{"ground", "wall", "ceiling"};
    return words.at(static_cast<std::size_t>(kind));
}

std::string in_words(const Explanation& explanation) {
    if (explanation.state.empty()) return "No tick has run yet.";
    const std::string gravity =
        explanation.gravity_rule.empty()
            ? ""
            : fmt::format(" The gravity rule \"{}\" fired.", explanation.gravity_rule);
    if (explanation.switches.empty()) {
        return fmt::format("{} goes on: no other state of priority {} or more was ready to start.{}",
                           explanation.state, explanation.priority, gravity);
    }
    std::vector<std::string> sentences;
    for (const Explanation::Switch& change : explanation.switches)
        sentences.push_back(why(explanation, change));
    return fmt::format("{}{}", fmt::join(sentences, " Then "), gravity);
}

}  // namespace gambol::playground
