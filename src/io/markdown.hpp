// Writing Markdown, in which anyone's text stays text.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gambol::markdown {

/// On one line, with nothing left that would act as markup.
std::string escaped(std::string_view text);
/// As code if it is a name such as `motor.height` or `World::step`, and otherwise escaped.
std::string code(std::string_view text);

/// Gives the Markdown for a name.
using NameStyle = std::function<std::string(std::string_view name)>;
/// Escaped, but for each name between backticks.
std::string line(std::string_view text, const NameStyle& style);
/// The same for each paragraph, with a blank line after it. Blank lines part them.
std::string paragraphs(std::string_view text, const NameStyle& style);

/// A table's first two lines, and any other. The cells are Markdown already.
std::string table_head(std::initializer_list<std::string_view> cells);
std::string table_row(std::initializer_list<std::string_view> cells);

}  // namespace gambol::markdown
