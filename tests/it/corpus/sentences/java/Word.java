import java.util.Arrays;

/** 一个单词，可能带句末标点。 */
public class Word {
    private final String text;

    public Word(String text) {
        this.text = text.toLowerCase();
    }

    public boolean endsSentence() {
        char last = text.charAt(text.length() - 1);
        return last == '.' || last == '!' || last == '?';
    }

    public boolean isKeyword() {
        return !Arrays.asList("a", "is", "it", "the", "was").contains(text.replaceAll("\\W", ""));
    }
}
