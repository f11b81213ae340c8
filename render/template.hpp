// Fills the Mustache templates that are built into the program.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <string>
#include <string_view>

namespace puzzlelab {

// What a template's tags stand for. Within a list, names that an item lacks are its parent's.
struct TemplateData {
  std::map<std::string, std::string> texts;
  std::map<std::string, bool> flags;
  std::map<std::string, std::list<TemplateData>> lists;

  TemplateData& text(const std::string& name, std::string_view value);
  TemplateData& number(const std::string& name, std::int64_t value);
  TemplateData& flag(const std::string& name, bool value);
  // Returns the new item.
  TemplateData& add_to(const std::string& list);
};

// Safe as the text of an HTML or XML element.
std::string escaped(std::string_view text);

// {{name}} is escaped for HTML, and {{{name}}} is not. The template's indentation, line ends and
// /* comments */ are dropped, because a loop would repeat them thousands of times.
std::string fill_template(std::string_view source, const TemplateData& data);

}  // namespace puzzlelab
