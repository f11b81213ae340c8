// Multiple, dynamic and nested forcing chains. One of the candidates of a cell is true, and so is
// one of a digit's places in a unit, and a candidate is true or false: what follows in every case
// is so. A dynamic branch may also end in a contradiction. The steps with the fewest facts in all
// are taken.

#include <algorithm>
#include <array>

#include "core/budget.hpp"
#include "solvers/sudoku/rating/chains/branch.hpp"

namespace puzzlelab::sudoku::ladder {
namespace {

// The longest proof that adds no more than so many tenths, or 0.
int longest_for(int tenths) {
  if (tenths < 0) return 0;
  return std::min(((tenths % 2 == 0 ? 4 : 6) << std::min(tenths / 2, 16)) + 2, Branch::kLongest);
}

class CaseSearch {
 public:
  CaseSearch(const Links& links, Forcing kind, Batch& batch)
      : links_(links),
        kind_(kind),
        batch_(batch),
        branches_(thread_branches()),
        allowed_(batch.is_on ? longest_for(batch.allowed - info_of(technique_of(kRegion)).least)
                             : 0) {
    if (branches_.size() < 2U * links_.count) branches_.resize(2 * links_.count);
  }

  bool run(Deduction& found) {
    if (kind_ < Forcing::nested_chains) {
      search_flat();
    } else {
      search_nested();
    }
    if (proofs_.empty() || batch_.meter.limit() != Limit::none) return false;
    std::erase_if(proofs_, [&](const Proof& proof) { return proof.facts > longest_; });
    std::stable_sort(proofs_.begin(), proofs_.end(),
                     [](const Proof& a, const Proof& b) { return a.facts < b.facts; });
    proofs_.resize(std::min(proofs_.size(), kBatchSize));
    for (; proofs_.size() > 1; proofs_.pop_back()) put_aside(proofs_.back(), found);
    write(proofs_.front(), found);
    return true;
  }

 private:
  // In order of preference among steps of one size.
  enum Form : std::uint8_t { kBothWays, kCell, kRegion, kContradiction };
  static constexpr std::size_t kBatchSize = 16;
  static constexpr int kPatience = 2;  // Nested rounds in a row that find no lower rating.

  struct Proof {
    Fact conclusion;
    int facts;
    Form form;
    Goals cases;
  };

  // Kept from step to step, because each has tables of its own.
  static std::vector<Branch>& thread_branches() {
    thread_local std::vector<Branch> branches;
    return branches;
  }

  Technique technique_of(Form form) const {
    if (kind_ == Forcing::multiple) {
      return form == kCell ? Technique::cell_forcing_chains : Technique::region_forcing_chains;
    }
    constexpr std::array kByKind{Technique::dynamic_chains, Technique::dynamic_chains_plus,
                                 Technique::nested_chains, Technique::nested_multiple_chains,
                                 Technique::nested_dynamic_chains};
    return kByKind[static_cast<int>(std::min(kind_, Forcing::nested_dynamic)) - 1];
  }

  bool is_done() const {
    return allowed_proofs_ >= kBatchSize || batch_.meter.limit() != Limit::none;
  }

  void search_flat() {
    const Inference inference = kind_ == Forcing::multiple  ? Inference::links
                                : kind_ == Forcing::dynamic ? Inference::singles
                                                            : Inference::patterns;
    const bool dynamic = inference != Inference::links;
    for (int fact = 0; fact < 2 * links_.count && !is_done(); fact += dynamic ? 1 : 2) {
      if (batch_.is_on) batch_.meter.spend(links_.count / 64);
      branches_[fact].grow(links_, inference, fact);
      try_contradiction(fact);
    }
    for (int candidate = 0; dynamic && candidate < links_.count; ++candidate) {
      if (size_of(links_.slots[links_.nodes[candidate].cell]) < 3) continue;
      try_cases({{is_true(candidate), is_false(candidate)}, 2}, kBothWays);
    }
    try_groups();
  }

  // All branches go one inner search deeper at a time, since a deeper proof is mostly a longer one.
  // That a candidate is false is never assumed: the other cases of its cell each say as much.
  void search_nested() {
    std::vector<Fact> open;
    for (int candidate = 0; candidate < links_.count; ++candidate) {
      open.push_back(is_true(candidate));
      // Multiple chains go on from where plain ones left the branches.
      if (kind_ != Forcing::nested_multiple)
        branches_[open.back()].grow(links_, Inference::nested, open.back());
    }
    for (int idle = 0; !open.empty() && allowed_proofs_ == 0 && idle < kPatience && !is_done();) {
      const int before = longest_;
      std::erase_if(open, [&](Fact fact) {
        if (is_done() || !branches_[fact].deepen(kind_, batch_.meter)) return true;
        try_contradiction(fact);
        return branches_[fact].clash() >= 0;
      });
      try_groups();
      idle = longest_ < before || proofs_.empty() ? 0 : idle + 1;
    }
  }

  // The longest proof of this conclusion that would be kept.
  int most_for(Fact fact, Form form) const {
    if (!batch_.is_on)
      return proofs_.empty() ? longest_ : longest_ - (form < proofs_[0].form ? 0 : 1);
    if (kept_[fact] < 0) return longest_;
    const int known = proofs_[kept_[fact]].facts;
    return known <= allowed_ ? 0 : std::min(longest_, known - 1);
  }

  void keep(const Proof& proof) {
    if (!batch_.is_on) {
      proofs_ = {proof};
      longest_ = proof.facts;
      return;
    }
    if (kept_[proof.conclusion] < 0) {
      kept_[proof.conclusion] = static_cast<int>(proofs_.size());
      proofs_.emplace_back();
    }
    proofs_[kept_[proof.conclusion]] = proof;
    longest_ = std::max(allowed_, longest_for(length_surcharge(proof.facts)));
    allowed_proofs_ += proof.facts <= allowed_ ? 1 : 0;
  }

  void try_contradiction(Fact assumption) {
    Branch& branch = branches_[assumption];
    if (branch.clash() < 0) return;
    const Fact denial = assumption ^ 1;
    const int most = most_for(denial, kContradiction);
    const int facts = branch.proof_size(branch.ending(), most);
    if (facts <= most) keep({denial, facts, kContradiction, {{assumption}, 1}});
  }

  void try_groups() {
    for (int group = 0; group < links_.groups(); ++group) {
      if (size_of(links_.slots[group]) < 2) continue;
      Goals cases;
      for (const int slot : bits_of(links_.slots[group]))
        cases.facts[cases.count++] = is_true(links_.members[group][slot]);
      try_cases(cases, group < links_.per_kind() ? kCell : kRegion);
    }
  }

  void try_cases(const Goals& cases, Form form) {
    if (is_done()) return;  // Some branches are then not grown.
    for (int word = 0; 32 * word < links_.count; ++word) {
      std::uint64_t common = ~std::uint64_t{0};
      for (const Fact one : cases) common &= branches_[one].facts()[word];
      for (const int index : Members<std::uint64_t>{common}) {
        try_conclusion(cases, form, 64 * word + index);
      }
    }
  }

  void try_conclusion(const Goals& cases, Form form, Fact fact) {
    const int most = most_for(fact, form);
    int facts = 0;
    for (const Fact one : cases) facts += branches_[one].least_proof_size(fact);
    for (const Fact one : cases) {
      if (facts > most) return;
      facts -= branches_[one].least_proof_size(fact);
      facts += branches_[one].proof_size({{fact}, 1}, most - facts);
    }
    if (facts <= most) keep({fact, facts, form, cases});
  }

  void put_aside(const Proof& proof, const Deduction& blank) {
    Batch::Waiting& waiting = batch_.waiting.emplace_back(Batch::Waiting{blank});
    write(proof, waiting.step);
    for (const Fact one : proof.cases) {
      Branch& branch = branches_[one];
      branch.add_named(
          proof.form == kContradiction ? branch.ending() : Goals{{proof.conclusion}, 1},
          waiting.named);
    }
  }

  void write(const Proof& proof, Deduction& found) {
    if (proof.form == kContradiction) {
      return branches_[proof.cases.facts[0]].refute(technique_of(proof.form), found);
    }
    conclude(links_, proof.conclusion, technique_of(proof.form), proof.facts, 0, found);
    found.explain([&] {
      const Goals goal{{proof.conclusion}, 1};
      std::string text = "it follows in every case";
      for (const Fact one : proof.cases) {
        text += "; " + branches_[one].proof_words(goal);
        found.pattern |= branches_[one].proof_cells(goal);
      }
      return text;
    });
  }

  const Links& links_;
  const Forcing kind_;
  Batch& batch_;
  std::vector<Branch>& branches_;   // By assumption.
  const int allowed_;               // No proof up to this length raises the puzzle's rating.
  int longest_ = Branch::kLongest;  // Of those that are still wanted.
  std::vector<Proof> proofs_;
  std::size_t allowed_proofs_ = 0;
  std::vector<int> kept_ =
      std::vector<int>(batch_.is_on ? 2 * links_.count : 0, -1);  // In proofs_, by conclusion.
};

}  // namespace

bool find_forcing_chains(const Links& links, Forcing kind, Batch& batch, Deduction& found) {
  return CaseSearch(links, kind, batch).run(found);
}

}  // namespace puzzlelab::sudoku::ladder
