// An Explanation, in plain words.
#pragma once

#include <string>
#include <string_view>

#include "gambol/explanation.hpp"

namespace gambol::playground {

std::string_view in_words(Verdict verdict);
std::string_view in_words(Explanation::Contact::Kind kind);
/// Why the tick ended in the state that it did.
std::string in_words(const Explanation& explanation);

}  // namespace gambol::playground
