// A patience position behind the interface that all games share.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/state.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

class PatienceState final : public State {
 public:
  // `variant` is for the title, and outlives the state.
  PatienceState(const Rules& rules, Position position, std::string_view variant = {})
      : rules_(rules), position_(std::move(position)), variant_(variant) {}

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }

  std::unique_ptr<State> clone() const override { return std::make_unique<PatienceState>(*this); }
  std::string text() const override;
  bool is_won() const override { return patience::is_won(rules_, position_); }
  Moves legal_moves() const override;
  void apply(std::string_view move) override;
  std::string title() const override;
  std::string picture() const override;
  std::string explain(const std::string& move) const override;
  void play(std::string_view move) override;

 private:
  Rules rules_;
  Position position_;
  std::string_view variant_;
};

}  // namespace puzzlelab::patience
