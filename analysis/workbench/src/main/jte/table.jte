@import dev.murmurlab.workbench.internal.report.document.Block
@import dev.murmurlab.workbench.internal.report.document.Format
@param Block.Table table
<div class="scroller">
  <table>
    <thead>
      <tr>
        @for(int i = 0; i < table.columns().size(); i++)
          !{var column = table.columns().get(i);}
          <th scope="col" class="${Format.word(column.align())}${table.hasLinksIn(i) ? " named" : ""}"><button type="button">${column.heading()}</button></th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(var row : table.rows())
        <tr>
          @for(int i = 0; i < row.size(); i++)
            @template.cell(row.get(i), table.columns().get(i).align())
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
