package org.bieming.builder.input.crawl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/** Knows the usual English and Chinese headers, in any letter case and either script. It belongs to one thread. */
public final class Headers {
    private record Usage(Role role, int familiarity, Pattern pattern) {
        Usage(Role role, int familiarity, String pattern) {
            this(role, familiarity, Pattern.compile(Folding.fold(pattern)));
        }
    }

    /** A short qualifier, as in 驾驶感受评论. Anything longer is a sentence. */
    private static final String PREFIX = "([a-z0-9]{0,24}|.{0,5})";

    private static final String SAID =
            "review|comment|reply|push|message|answer|feedback|评论|评价|评语|留言|回复|回覆|回文|回帖|推文" + "|追评|点评|口碑|短评|心得|反馈|回应";

    /** The first that matches decides, and within a role the earlier is preferred. */
    private static final List<Usage> USAGES = List.of(
            new Usage(Role.BODY, 3, "text|contents?|body|selftext|fulltext|内容|内文|正文|文本|本文|全文"),
            new Usage(Role.TITLE, 3, "title|标题"),
            new Usage(Role.ID, 2, "(review|comment|评论|评价|留言)(id|编号)"),
            new Usage(Role.ID, 2, "id"),
            new Usage(Role.ID, 2, "(doc|document|article|post|文章|帖子|贴文|微博)(id|编号)|编号"),
            new Usage(Role.PRODUCT, 2, "(product|item|goods|sku)(name|title)|product|(商品|产品)(名称?|标题)?|品名"),
            new Usage(Role.PRODUCT, 2, "(product|goods|sku|listing|商品|产品)(id|编号|编码)|itemid|sku|asin|listing"),
            new Usage(Role.PRODUCT, 2, "model(name)?|(车型|机型|型号)(名称)?"),
            new Usage(Role.PRODUCT, 2, "brand(name)?|品牌(名称)?"),
            new Usage(
                    Role.RATING,
                    1,
                    "(review|star|user|overall)?rating|(review|user)?stars?|(review)?score|overall|(评论|评价|用户|总体?|综合)?(评分|星级|星等|打分)"),
            new Usage(
                    Role.DATE,
                    1,
                    "((unix)?review|comment|rate|post(ed)?|pub(lish(ed)?)?|creat(ed?|ion))(date|time|at|on|utc)|date(time|published|created)?|created|published|(评论|评价|留言|点评|发布|发表|发文|发帖|贴文|创建)?日期|(评论|评价|留言|点评|发布|发表|发文|发帖|贴文|创建)时间"),
            new Usage(Role.DATE, 1, "time(stamp)?|时间"),
            new Usage(
                    Role.LIST,
                    0,
                    "data|items|results?|articles|posts|reviews|records|rows|docs|documents|threads|hits"
                            + "|entries|tweets|statuses|.*list|数据|文章|.*列表"),
            new Usage(Role.PART, 3, "(user|customer|buyer|用户|买家|使用者)?(" + SAID + ")(text|content|body|内容|内文|正文|详情)?"),
            new Usage(
                    Role.PERSONAL,
                    1,
                    ".*(author|user|nick|poster|reviewer|member|owner|buyer|customer|account|profile"
                            + "|avatar|signature|address|email|phone|gender|school|location).*|ip.{0,8}|name|from|by"
                            + "|.{0,4}(作者|用户|使用者|昵称|暱称|姓名|帐号|账号|会员|楼主|买家|地址|电话|邮箱|性别|签名|地点|属地).{0,4}|.{1,3}[人者]"),
            new Usage(
                    Role.OTHER,
                    1,
                    ".*(preview|reason|error|alt)(text|message)?|(has|is|num|total|enable|allow)[a-z]+"
                            + "|.{0,12}(date|time|url|link|score|rating|count|日期|时间|链接|连结|网址|评分)"),
            new Usage(Role.TITLE, 2, "subject|headline|主题|主旨|题目|" + PREFIX + "(title|标题)"),
            new Usage(Role.PART, 2, "comments|replies|messages|pushes|answers|post|tweet|pros|cons|感想|微博"),
            new Usage(Role.PART, 1, PREFIX + "((" + SAID + ")(s|text|content|body|内容)?|replies|满意点?|优点|缺点|建议)"),
            new Usage(
                    Role.LIKELY_BODY,
                    1,
                    PREFIX + "(text|content|body|内容|内文|正文|文本)|(text|content|body)(raw|html)|rendered"),
            new Usage(Role.EXCERPT, 2, "excerpt|summary|description|desc|snippet|abstract|摘要|简介|描述"));

    private static final Pattern POST = Pattern.compile("post|thread|topic|article|submission|question|文章|帖子|主帖|主文");
    private static final Pattern REPLIES =
            Pattern.compile(Folding.fold("(" + SAID + "|replies|posts|floors?)(e?s)?(list|列表)?"));
    private static final Pattern NO_HEADER = Pattern.compile("(?s).{41,}|.*[,;|\t\n!，。！].*");
    private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final int CACHED = 10_000;

    /** By their plain headers. */
    private final Map<String, Column> chosen = new HashMap<>();

    private final Map<String, Column> known = new HashMap<>();

    Headers(ReadOptions options) {
        if (options.productField() != null) {
            choose(options.productField(), Role.CHOSEN_PRODUCT);
        }
        options.textFields().forEach(field -> choose(field, Role.CHOSEN));
    }

    private void choose(String field, Role role) {
        chosen.putIfAbsent(plain(field), new Column(field, role, chosen.size()));
    }

    /** Without letter case, script, spaces and punctuation. */
    public static String plain(String header) {
        return DECORATION.matcher(Folding.fold(header)).replaceAll("");
    }

    /** Whether a JSON key is that of the post that opens a thread. */
    static boolean isPost(String key) {
        return POST.matcher(plain(key)).matches();
    }

    /** Whether what a JSON key holds answers something, and is not just the file's records. */
    static boolean listsReplies(String key) {
        return REPLIES.matcher(plain(key)).matches();
    }

    Column column(String header) {
        Column column = known.get(header);
        if (column == null) {
            column = chosenAt(header);
            if (column == null) {
                int usage = usageOf(header);
                column = new Column(header, usage < 0 ? Role.OTHER : USAGES.get(usage).role, usage);
            }
            if (known.size() < CACHED) {
                known.put(header, column);
            }
        }
        return column;
    }

    /** The column of a table, which the user may also name by its number. */
    Column column(String header, int index) {
        Column choice = chosen.get(String.valueOf(index + 1));
        return choice == null ? column(header) : new Column("column " + (index + 1), choice.role(), choice.rank());
    }

    /** The column that the user names by this header or dotted path, if any. */
    @Nullable
    Column chosenAt(String path) {
        Column choice = chosen.get(plain(path));
        return choice == null ? null : new Column(path, choice.role(), choice.rank());
    }

    boolean hasChoice() {
        return !chosen.isEmpty();
    }

    /** How surely a cell is a header. */
    int familiarity(String cell) {
        if (chosen.containsKey(plain(cell)) && !plain(cell).matches("\\d*")) {
            return 4;
        }
        int usage = usageOf(cell);
        // "user123" under a header is data, and proves nothing.
        return usage < 0 || cell.matches(".*\\d.*") ? 0 : USAGES.get(usage).familiarity;
    }

    private static int usageOf(String header) {
        if (NO_HEADER.matcher(header).matches()) {
            return -1;
        }
        String plain = plain(header);
        return IntStream.range(0, USAGES.size())
                .filter(i -> USAGES.get(i).pattern.matcher(plain).matches())
                .findFirst()
                .orElse(-1);
    }
}
