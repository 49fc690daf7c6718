package dev.murmurlab.variants.internal.parse;

import com.google.common.base.CharMatcher;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.StageNames;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a stage, with a cursor. The token after the last is the empty string. */
final class StageTokens {
  private static final int MOST_TOKENS = 2000;
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<skip>[\\s\\h]+|(?:#|//)[^\\n]*|/\\*.*?\\*/)|\\w+|\\.\\.|(?:>>>?|<<|[-+*/%&|^<>=!])=?|.",
          Pattern.DOTALL);

  private record Token(String value, int start, int end, int line) {}

  private final SourceText text;
  private final List<Token> tokens = new ArrayList<>();
  private int position;

  StageTokens(SourceText text) {
    this.text = text;
    Matcher matcher = TOKEN.matcher(text.value());
    int line = text.line();
    while (matcher.find()) {
      String token = matcher.group();
      if (matcher.start("skip") < 0) {
        // Java's unsigned shift is welcome: every shift here is unsigned.
        tokens.add(new Token(token.replace(">>>", ">>"), matcher.start(), matcher.end(), line));
      } else {
        line += CharMatcher.is('\n').countIn(token);
      }
      if (tokens.size() > MOST_TOKENS) {
        throw text.error("a stage may have at most " + MOST_TOKENS + " tokens");
      }
    }
  }

  int position() {
    return position;
  }

  /** Goes back to a position that was passed before. */
  void rewind(int earlier) {
    position = earlier;
  }

  /** Passes over a pair of braces and all between them. */
  void skipBraces() {
    expect("{");
    for (int open = 1; open > 0; ) {
      if (atEnd()) {
        throw unexpected("'}'");
      }
      String token = next();
      open += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
    }
  }

  /** Takes a name, which is what is {@code wanted} here. */
  SourceText name(String wanted) {
    if (!StageNames.isName(peek())) {
      throw unexpected(wanted);
    }
    return at(position++);
  }

  boolean atEnd() {
    return position == tokens.size();
  }

  String peek() {
    return atEnd() ? "" : tokens.get(position).value();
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
    return atEnd() || tokens.get(position).line() > tokens.get(position - 1).line();
  }

  VariantException unexpected(String wanted) {
    String found = atEnd() ? "the end of the stage" : SourceText.quote(peek());
    return (tokens.isEmpty() ? text : at(Math.min(position, tokens.size() - 1)))
        .error("expected " + wanted + ", found " + found);
  }

  SourceText at(int index) {
    return between(tokens.get(index), tokens.get(index));
  }

  /** The text from token {@code first} to the last one taken. */
  SourceText since(int first) {
    return between(tokens.get(first), tokens.get(position - 1));
  }

  private SourceText between(Token first, Token last) {
    return new SourceText(
        text.value().substring(first.start(), last.end()), text.origin(), first.line());
  }
}
