#include "tests/packs/equations.hpp"

#include <map>
#include <optional>
#include <sstream>

namespace chalkade::test {
namespace {

/// A number (`n`), a sign, or any other word (`?`).
struct Token {
    char kind = '?';
    double number = 0;
};

std::optional<double> number_in(std::string word) {
    if (word.starts_with("£")) {
        word.erase(0, std::string("£").size());
    }
    word.erase(word.find_last_not_of("p.,)") + 1);
    std::erase(word, ',');
    if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    return std::stod(word);
}

std::vector<Token> tokens_of(std::string text) {
    const std::map<std::string, char> signs{{"+", '+'}, {"−", '-'}, {"×", '*'}, {"·", '*'},
                                            {"÷", '/'}, {":", '/'}, {"=", '='}};
    for (auto gap = text.find("\u00A0"); gap != std::string::npos; gap = text.find("\u00A0")) {
        text.erase(gap, 2);
    }
    std::vector<Token> tokens;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word.front() == '(') {
            tokens.push_back({'('});
            word.erase(0, 1);
        }
        if (const auto number = number_in(word)) {
            tokens.push_back({'n', *number});
        } else if (word != "cm" && word != "m" && word != "senti") {
            tokens.push_back({signs.contains(word) ? signs.at(word) : '?'});
        }
        if (word.ends_with(')')) {
            tokens.push_back({')'});
        }
    }
    tokens.resize(tokens.size() + 2);
    return tokens;
}

double sum_at(const Token*& token);

double factor_at(const Token*& token) {
    const Token& first = *token++;
    if (first.kind != '(') {
        return first.number;
    }
    const double inside = sum_at(token);
    ++token;
    return inside;
}

double product_at(const Token*& token) {
    double product = factor_at(token);
    while (token->kind == '*' || token->kind == '/') {
        const bool times = token++->kind == '*';
        product = times ? product * factor_at(token) : product / factor_at(token);
    }
    return product;
}

double sum_at(const Token*& token) {
    double sum = product_at(token);
    while (token->kind == '+' || token->kind == '-') {
        const bool plus = token++->kind == '+';
        sum += plus ? product_at(token) : -product_at(token);
    }
    return sum;
}

} // namespace

std::vector<bool> judge_equations(const std::string& text) {
    const std::vector<Token> tokens = tokens_of(text);
    std::vector<bool> verdicts;
    for (const Token* token = tokens.data(); token < &tokens.back();) {
        const Token* const start = token;
        const double left = token->kind == 'n' || token->kind == '(' ? sum_at(token) : 0;
        if (token == start) {
            ++token;
        } else if (token - start >= 3 && token[0].kind == '=' && token[1].kind == 'n') {
            verdicts.push_back(left == token[1].number);
            token += 2;
        }
    }
    return verdicts;
}

} // namespace chalkade::test
