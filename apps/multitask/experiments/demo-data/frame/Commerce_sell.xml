<frame name="Commerce_sell">
  <FE name="Seller" coreType="Core"/>
  <FE name="Goods" coreType="Core"/>
  <FE name="Buyer" coreType="Core"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <lexUnit name="sell.v"/>
  <lexUnit name="auction.v"/>
</frame>
