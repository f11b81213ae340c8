#include "render/template.hpp"

#include <kainjow/mustache.hpp>

#include <stdexcept>

#include "core/text.hpp"

namespace puzzlelab {
namespace {

namespace mustache = kainjow::mustache;

std::string without_comments(std::string_view source) {
  std::string kept;
  for (std::size_t start = 0; (start = source.find("/*")) != std::string_view::npos;) {
    kept += source.substr(0, start);
    source.remove_prefix(source.find("*/", start) + 2);
  }
  return kept += source;
}

// A line end becomes a space, or nothing after a tag, a block or a declaration.
std::string on_one_line(std::string_view source) {
  std::string joined;
  for (const std::string_view line : split(source, '\n')) {
    if (trim(line).empty()) continue;
    if (!joined.empty() && std::string_view(">};").find(joined.back()) == std::string_view::npos) {
      joined += ' ';
    }
    joined += trim(line);
  }
  return joined;
}

mustache::data convert(const TemplateData& data) {
  mustache::data object;
  for (const auto& [name, text] : data.texts) object.set(name, text);
  for (const auto& [name, flag] : data.flags) object.set(name, flag);
  for (const auto& [name, items] : data.lists) {
    mustache::data list(mustache::data::type::list);
    for (const TemplateData& item : items) list.push_back(convert(item));
    object.set(name, list);
  }
  return object;
}

}  // namespace

TemplateData& TemplateData::text(const std::string& name, std::string_view value) {
  texts[name] = value;
  return *this;
}

TemplateData& TemplateData::number(const std::string& name, std::int64_t value) {
  return text(name, std::to_string(value));
}

TemplateData& TemplateData::flag(const std::string& name, bool value) {
  flags[name] = value;
  return *this;
}

TemplateData& TemplateData::add_to(const std::string& list) { return lists[list].emplace_back(); }

std::string escaped(std::string_view text) { return mustache::html_escape(std::string(text)); }

std::string fill_template(std::string_view source, const TemplateData& data) {
  mustache::mustache parsed(on_one_line(without_comments(source)));
  std::string filled = parsed.render(convert(data));
  if (!parsed.is_valid()) {
    throw std::logic_error("in a template: " + parsed.error_message());
  }
  return filled;
}

}  // namespace puzzlelab
