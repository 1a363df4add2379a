// The table on the terminal, a row at a time.

#ifndef ATTUNE_BENCH_TABLE_H
#define ATTUNE_BENCH_TABLE_H

#include "Result.h"

#include <benchmark/benchmark.h>

namespace attune::bench {

class Table : public benchmark::BenchmarkReporter {
public:
  /// \p Results are in the order in which their benchmarks are registered.
  Table(llvm::ArrayRef<Result> Results, unsigned Repeat);

  /// Says on a terminal what is running, until the next row is printed.
  void showProgress(const Result &Running) const;

  bool ReportContext(const Context &Host) override;
  void ReportRuns(const std::vector<Run> &Runs) override;

private:
  void printRow(const Result &Row) const;
  std::string ratioToAttune(const Result &Row) const;

  llvm::ArrayRef<Result> Results;
  unsigned Repeat;
  size_t ModuleWidth = 0;
  size_t PassWidth = 0;
  size_t Printed = 0;
};

} // namespace attune::bench

#endif
