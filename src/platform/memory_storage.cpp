#include "src/platform/memory_storage.hpp"

#include "text/input_error.hpp"

namespace crokinole {

namespace {

class OneFile final : public Storage {
 public:
  OneFile(StoredName name, std::string bytes) : name_(std::move(name)), bytes_(std::move(bytes)) {}

  [[nodiscard]] bool has(const StoredName& name) const override { return name == name_; }
  [[nodiscard]] std::vector<StoredFile> list(Shelf /*shelf*/) const override { return {}; }
  [[nodiscard]] std::string read(const StoredName& name, std::size_t most_bytes) const override {
    if (!has(name)) throw InputError("there is no such file");
    if (bytes_.size() > most_bytes) throw InputError("the file is too large");
    return bytes_;
  }
  void write(const StoredName& /*name*/, std::string_view /*bytes*/) override {}
  void set_date(const StoredName& /*name*/, Time /*written*/) override {}
  void remove(const StoredName& /*name*/) override {}
  std::optional<StoredName> set_aside(const StoredName& /*name*/) override { return std::nullopt; }
  [[nodiscard]] Hold hold(Shelf /*shelf*/) override { return std::make_shared<bool>(); }
  [[nodiscard]] Hold claim(const StoredName& name) override { return hold(name.shelf); }
  [[nodiscard]] std::string place_of(const StoredName& name) const override { return name.file; }

 private:
  StoredName name_;
  std::string bytes_;
};

}  // namespace

std::unique_ptr<Storage> storage_holding(const StoredName& name, std::string bytes) {
  return std::make_unique<OneFile>(name, std::move(bytes));
}

}  // namespace crokinole
