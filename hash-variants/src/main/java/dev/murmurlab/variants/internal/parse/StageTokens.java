package dev.murmurlab.variants.internal.parse;

import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a stage, with a cursor. The token after the last is the empty string. */
final class StageTokens {
  private static final int MOST_TOKENS = 2000;
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<skip>[\\s\\h]+|(?:#|//)[^\\n]*|/\\*.*?\\*/)|\\w+|(?:>>>?|<<|[-+*/%&|^])=?|.",
          Pattern.DOTALL);

  private final SourceText text;
  private final List<MatchResult> tokens = new ArrayList<>();
  private int position;

  StageTokens(SourceText text) {
    this.text = text;
    Matcher matcher = TOKEN.matcher(text.value());
    while (matcher.find()) {
      if (matcher.group("skip") == null) {
        tokens.add(matcher.toMatchResult());
      }
      if (tokens.size() > MOST_TOKENS) {
        throw text.error("a stage may have at most " + MOST_TOKENS + " tokens");
      }
    }
  }

  int position() {
    return position;
  }

  boolean atEnd() {
    return position == tokens.size();
  }

  String peek() {
    // Java's unsigned shift is welcome: every shift here is unsigned.
    return atEnd() ? "" : tokens.get(position).group().replace(">>>", ">>");
  }

  String next() {
    String token = peek();
    position = Math.min(position + 1, tokens.size());
    return token;
  }

  boolean accept(String token) {
    boolean found = peek().equals(token);
    if (found) {
      position++;
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  /** Whether a line ends between the last token and the next. */
  boolean atNewLine() {
    return atEnd() || at(position).line() > at(position - 1).line();
  }

  VariantException unexpected(String wanted) {
    String found = atEnd() ? "the end of the stage" : SourceText.quote(peek());
    return at(Math.min(position, tokens.size() - 1))
        .error("expected " + wanted + ", found " + found);
  }

  SourceText at(int index) {
    return text.slice(tokens.get(index).start(), tokens.get(index).end());
  }

  /** The text from token {@code first} to the last one taken. */
  SourceText since(int first) {
    return text.slice(tokens.get(first).start(), tokens.get(position - 1).end());
  }
}
